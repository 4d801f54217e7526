export const PAGE_STYLE = `
:root { color-scheme: light dark; --ink: #1c2126; --soft: #555d66; --rule: #d5d9dd; --paper: #fff; --land: #f5f3ee; --crowd: #c9b48c; --street: #cfcac0; --water: #cfe4f2; --accent: #00659e; }
@media screen and (prefers-color-scheme: dark) {
  :root { --ink: #e9ebed; --soft: #a8aeb5; --rule: #3a4046; --paper: #16191c; --land: #21262b; --crowd: #75694f; --street: #434a51; --water: #1f3a4d; --accent: #74b6e1; }
}
* { box-sizing: border-box; margin: 0; }
body { max-width: 38rem; margin: auto; padding: 1.5rem 1rem 3rem; font: 1rem/1.45 system-ui, sans-serif; color: var(--ink); background: var(--paper); overflow-wrap: anywhere; }
h1 { font: 600 2rem/1.15 Charter, Georgia, serif; margin-bottom: .3rem; }
h2 { font-size: 1.125rem; line-height: 1.3; }
a { color: var(--accent); }
.soft, figcaption, footer, .leg { color: var(--soft); }
figure { margin: 1rem 0 1.5rem; }
figcaption { font-size: .8rem; margin-top: .3rem; }
.warning { margin-top: .5rem; padding-left: .6rem; border-left: 3px solid #e69f00; font-size: .85rem; }
svg { font-family: Helvetica, Arial, sans-serif; display: block; width: 100%; border-radius: .6rem; background: var(--land); }
.crowds { fill: var(--crowd); }
.water { fill: var(--water); }
.street, .stream { fill: none; stroke: var(--street); stroke-width: .7; }
.stream { stroke: var(--water); stroke-width: 1.5; }
.route { fill: none; stroke: var(--accent); stroke-width: 2.2; stroke-linejoin: round; opacity: .75; }
.pin { fill: var(--accent); }
.pin circle { stroke: var(--paper); stroke-width: 1.5; }
.pin text { fill: var(--paper); font-size: 10px; font-weight: 700; text-anchor: middle; }
.name { font-size: 11px; font-weight: 600; fill: var(--ink); stroke: var(--land); stroke-width: 3; stroke-linejoin: round; paint-order: stroke; }
.faint { font-size: 9px; font-weight: 400; fill: var(--soft); }
.other { fill: var(--land); stroke: var(--soft); }
.scale { fill: none; stroke: var(--soft); }
.key { font-size: 9px; fill: var(--soft); }
ol { list-style: none; padding: 0; }
li { position: relative; margin-left: .85rem; padding: 0 0 1rem 1.6rem; border-left: 2px dotted var(--rule); break-inside: avoid; }
li:last-child { border-color: transparent; }
label { display: flex; justify-content: space-between; gap: 1rem; cursor: pointer; }
input { flex: none; width: 1.5rem; height: 1.5rem; accent-color: var(--accent); }
li:has(:checked) h2 { text-decoration: line-through; color: var(--soft); }
.number { position: absolute; top: -.1rem; left: calc(-.85rem - 1px); width: 1.7rem; border-radius: 50%; font-size: .9rem; line-height: 1.7rem; text-align: center; color: var(--paper); background: var(--accent); }
li p { font-size: .92rem; }
.when { margin-bottom: .25rem; }
.where { font-size: .8rem; }
.photos { display: grid; grid-template-columns: repeat(3, 1fr); gap: .3rem; margin: .5rem 0 .3rem; }
img { width: 100%; aspect-ratio: 4 / 3; object-fit: cover; border-radius: .35rem; }
.leg { margin-top: .8rem; font-style: italic; }
footer { margin-top: 1rem; padding-top: 1rem; border-top: 1px solid var(--rule); font-size: .85rem; break-inside: avoid; }
footer h2 { font-size: .95rem; color: var(--ink); }
footer p { margin-top: .4rem; }
@page { margin: 15mm; }
@media print {
  html { font-size: 10pt; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
  body { max-width: none; padding: 0 1mm; }
  figure { width: 125mm; margin: .6rem auto 1rem; }
  ol { display: grid; grid-template-columns: 1fr 1fr; gap: 0 8mm; }
  li { padding-top: .1rem; border-color: transparent; }
  .leg { margin-top: .1rem; }
  .leg::before { content: 'Then '; }
  .number { top: 0; }
  input { width: 1.1rem; height: 1.1rem; }
  a { color: inherit; text-decoration: none; }
}`;
