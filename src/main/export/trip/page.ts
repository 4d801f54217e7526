// A trip as one HTML file for a phone or a printer. It runs no script, fetches nothing and names no user.
import type { TripPlan, TripStop } from '../../../shared/api/trip.ts';
import { describeLeg, describeStay, describeTotals } from '../../../shared/itinerary.ts';
import { html, sealedPage, type Markup } from '../html.ts';
import { tripMap, type Footprint } from './map.ts';
import { PAGE_STYLE } from './page-style.ts';

export interface PageParts {
  /** For each stop, data URLs. */
  photos: string[][];
  footprints: Footprint[];
  streets?: { drawing: Markup; credit?: string };
  /** Of its provenance. */
  notes: string[];
  /** These stand at the top. */
  warnings: string[];
}

function stopItem(stop: TripStop, number: number, photos: string[], next?: TripStop): Markup {
  const position = [stop.lat, stop.lon].map((degrees) => degrees.toFixed(5));
  return html`<li>
    <label
      ><h2><span class="number">${number}</span> ${stop.name}</h2>
      <input type="checkbox" ${stop.done && 'checked'}
    /></label>
    <p class="soft when">${describeStay(stop)}</p>
    <p>${stop.reasons.join(' ')}</p>
    ${photos.length > 0 && html`<div class="photos">${photos.map((source, at) => html`<img src="${source}" alt="${stop.name}, photo ${at + 1}" />`)}</div>`}
    <a class="where" href="geo:${position.join()}">${position.join(', ')}</a>
    ${next?.leg && html`<p class="leg">${describeLeg(next.leg)}</p>`}
  </li>`;
}

export function tripPage(
  plan: TripPlan,
  { photos, footprints, streets, notes, warnings }: PageParts,
): string {
  const { city, occasion, stops, evidence } = plan;
  const ground = streets ? streets.credit && `Map: ${streets.credit}` : 'Dots mark where people take photos.';
  const body = html`<header>
      <h1>A day in ${city}</h1>
      <p>${occasion}</p>
      <p class="soft">${describeTotals(stops)}</p>
      ${warnings.map((warning) => html`<p class="warning">${warning}</p>`)}
    </header>
    <main>
      <figure>
        ${tripMap(plan, footprints, streets?.drawing)}
        <figcaption>Lines join the stops; they are not paths. ${ground}</figcaption>
      </figure>
      <ol>
        ${stops.map((stop, at) => stopItem(stop, at + 1, photos[at], stops[at + 1]))}
      </ol>
    </main>
    <footer>
      <h2>What this plan rests on</h2>
      ${evidence.map(({ about, text }) => html`<p><strong>${about}.</strong> ${text}</p>`)}
      <p>
        Planned from shared photos${photos.flat().length > 0 && ', which remain their photographers’'}.
        Distances are estimates, and opening hours are not known.
      </p>
      <p>${notes.join(' ')}</p>
    </footer>`;
  return sealedPage(`A day in ${city}`, PAGE_STYLE, body);
}
