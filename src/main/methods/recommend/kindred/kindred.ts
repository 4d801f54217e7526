// Kindred: a POI's score is a weighted sum of cheap signals. The weights are learnt from the corpus itself, on its
// own cases, each hidden in turn. With nothing to learn from they leave popularity alone.
import { z } from 'zod';
import { PALETTE } from '../../../../shared/figure.ts';
import { textParameter } from '../../../../shared/parameters/declare.ts';
import { addScaled, dotColumns, scopedColumns, zeros, type Column } from '../../math/columns.ts';
import { method, type Signal } from '../method.ts';
import { chanceOfHome, fitModels, modelFor } from './model.ts';
import { evidenceFor, SIGNALS } from './signals/index.ts';
import type { Evidence, SignalKind } from './signals/signal.ts';

const OPTIONAL = Object.keys(SIGNALS).filter((name) => name !== 'popularity');
const namesIn = (text: string): string[] => text.split(/[\s,+]+/).filter(Boolean);
const signalsWithout = (omitted: string): SignalKind[] =>
  Object.keys(SIGNALS)
    .filter((name) => !namesIn(omitted).includes(name))
    .map((name) => SIGNALS[name]);

export const kindred = method({
  label: 'Kindred',
  description: 'Cicerone’s own: popularity, lifted by the signals that foretell trips in this corpus.',
  colour: PALETTE.vermilion,
  version: 2,
  parameters: {
    without: textParameter({
      label: 'Signals left out',
      help: `For an ablation: any of ${OPTIONAL.join(', ')}, joined by +.`,
      default: '',
      schema: z.string().refine((text) => namesIn(text).every((name) => OPTIONAL.includes(name)), {
        error: `must be any of ${OPTIONAL.join(', ')}, joined by +`,
      }),
      feeds: ['fit'],
    }),
  },
  leaveOneOut: 'itself',
  logScores: true,
  keepsModel: true,
  fit: (training) => fitModels(training, signalsWithout(training.settings.without)),
  scorer({ data, settings }, { city, travellers }, models) {
    const signals = signalsWithout(settings.without);

    const evidenceOf = (at: number): Evidence => {
      const traveller = travellers[at];
      const atHome = chanceOfHome(modelFor(models, traveller.user), data, city, traveller);
      return evidenceFor(data, city, traveller, atHome);
    };

    /** A signal that has evidence adds `lifts`, less `usual`, to the scores. */
    function forEachLift(
      evidence: Evidence,
      take: (label: string, lifts: Column, usual: number) => void,
    ): void {
      const { traveller, everyone } = evidence;
      const model = modelFor(models, traveller.user);
      const weights = traveller.seen.length > 0 ? model.during : model.before;
      let first = 0;
      for (const { label, prior, features } of signals) {
        scopedColumns(() => {
          let lifts: Column | undefined;
          features(evidence).forEach((feature, at) => {
            if (feature) lifts = addScaled(lifts ?? zeros(), feature, weights[first + at]);
          });
          if (!lifts) return;
          // A learnt lift is told against the usual visit's. That moves all scores alike.
          take(
            label,
            lifts,
            prior.some(Boolean) ? 0 : dotColumns(lifts, everyone.byPoi) / (everyone.total || 1),
          );
        });
        first += prior.length;
      }
    }

    return {
      score(at, scores) {
        const evidence = evidenceOf(at);
        const sums = zeros();
        forEachLift(evidence, (_label, lifts, usual) => addScaled(sums, lifts, 1, -usual));
        scores.set(sums);
      },
      explain(at) {
        const found: Signal[] = [];
        forEachLift(evidenceOf(at), (label, lifts, usual) =>
          found.push({ label, lifts: lifts.map((lift) => lift - usual) }),
        );
        return found;
      },
    };
  },
});
