declare module 'escape-latex' {
  type Escapes = Record<string, string>;
  export default function escapeLatex(
    text: string,
    options: { escapeMapFn(usual: Escapes): Escapes },
  ): string;
}
