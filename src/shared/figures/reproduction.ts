// What the window, the command line and the HTML report all say about a reproduction.
import type { Claim, Paper, ReproducedItem, Reproduction } from '../api/reproduce.ts';
import type { Table } from '../figure.ts';
import { LEAK_NOTE } from '../leak-note.ts';

export const PAPERS: Record<Paper, { name: string; citation: string }> = {
  atcf: {
    name: 'ATCF',
    citation:
      'Jiang, Qian, Shen, Fu and Mei, “Author Topic Model-Based Collaborative Filtering for Personalized POI Recommendations”, IEEE Transactions on Multimedia, 2015.',
  },
  crowdtravel: {
    name: 'CrowdTravel',
    citation:
      'Zhang, Guo, Li, Liu, Yu and Han, “CrowdTravel: Leveraging Cross-Modal CrowdSourced Data for Fine-grained and Context-based Travel Route Recommendation”.',
  },
};

export const VERDICTS: Record<Claim['verdict'], string> = {
  holds: 'Holds here',
  fails: 'Does not hold here',
  unclear: 'Undecided here',
};

const PAPER_PROTOCOL_NOTE = 'The task, split, history and counting of tags are always the paper’s.';

export const HOW_TO_READ = `We do not have the authors’ data, so their numbers cannot be matched digit for digit. What can be checked is whether their claims hold on this corpus. A claim that one method or setting beats another holds or fails only if a paired test rules out chance. Otherwise it is undecided. ${PAPER_PROTOCOL_NOTE}`;

export function tally(items: ReproducedItem[]): string {
  const claims = items.flatMap((item) => item.claims ?? []);
  const count = (verdict: Claim['verdict']): number =>
    claims.filter((claim) => claim.verdict === verdict).length;
  const lacking = items.filter((item) => item.lacks).length;
  const verdicts = `Claims: ${count('holds')} holding, ${count('fails')} not holding, ${count('unclear')} undecided.`;
  return [
    claims.length > 0 && verdicts,
    lacking > 0 && `This corpus cannot support ${lacking} of the ${items.length} items.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export const leakNotes = ({ params }: Reproduction): string[] => (params.selfNeighbour ? [LEAK_NOTE] : []);

export function claimsTable(reproduction: Reproduction): Table {
  return {
    title: 'The papers’ claims on this corpus',
    columns: ['Paper', 'Item', 'Verdict', 'Claim', 'Evidence'],
    rows: reproduction.items.flatMap(({ paper, label, claims = [], lacks }) => {
      const where = [PAPERS[paper].name, label];
      if (lacks) return [[...where, 'Needs other data', null, lacks]];
      return claims.map(({ verdict, claim, evidence }) => [...where, VERDICTS[verdict], claim, evidence]);
    }),
    notes: [...leakNotes(reproduction), PAPER_PROTOCOL_NOTE],
  };
}
