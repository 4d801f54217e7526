// The words for scores that are shown as differences from one method's.
import { formatInterval, signed, type Estimate } from '../significance.ts';

export const differenceTitle = (measure: string, reference: string): string => `${measure} − ${reference}’s`;

export const pairedNote = (unit: string): string =>
  `Paired 95% intervals over ${unit}, not corrected for their number.`;

export const formatDifference = (difference?: Estimate): string | null =>
  difference ? `${signed(difference.mean)} (${formatInterval(difference)})` : null;
