import { listed } from '../wording.ts';

/** A sentence for each reason why methods have no result. */
export const describeLeftOut = (
  leftOut: Record<string, string>,
  styles: Record<string, { label: string }>,
): string[] =>
  [...new Set(Object.values(leftOut))].map((reason) => {
    const labels = Object.keys(leftOut).flatMap((name) =>
      leftOut[name] === reason ? (styles[name]?.label ?? name) : [],
    );
    return `Left out: ${listed(labels)}. ${reason}`;
  });
