// Kindred: a POI's score is a weighted sum of cheap signals. The weights are learnt from the corpus itself, on its
// own cases, each hidden in turn. With nothing to learn from they leave popularity alone.
import { z } from 'zod';
import { PALETTE } from '../../../../shared/figure.ts';
import { textParameter } from '../../../../shared/parameters/declare.ts';
import { indices } from '../../math/lists.ts';
import { dot } from '../../math/vectors.ts';
import { method, type Signal } from '../method.ts';
import { poiCountOf } from '../training.ts';
import { chanceOfHome, fitModels, modelFor } from './model.ts';
import { evidenceFor, SIGNALS } from './signals/index.ts';
import { addWeighted, type SignalKind } from './signals/signal.ts';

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
    const pois = indices(poiCountOf(data, city));

    function explain(at: number): Signal[] {
      const traveller = travellers[at];
      const model = modelFor(models, traveller.user);
      const weights = traveller.seen.length > 0 ? model.during : model.before;
      const evidence = evidenceFor(data, city, traveller, chanceOfHome(model, data, city, traveller));
      const { everyone } = evidence;
      let first = 0;
      return signals.flatMap((signal) => {
        const own = weights.slice(first, (first += signal.prior.length));
        const features = signal.features(evidence, pois);
        if (!features.some(Boolean)) return [];
        const lifts = new Float64Array(pois.length);
        addWeighted(lifts, features, own);
        // A learnt lift is told against the usual visit's. That moves all scores alike.
        if (!signal.prior.some(Boolean)) {
          const usual = dot(lifts, everyone.byPoi) / (everyone.total || 1);
          for (let poi = 0; poi < lifts.length; poi++) lifts[poi] -= usual;
        }
        return [{ label: signal.label, lifts }];
      });
    }

    return {
      explain,
      score(at, scores) {
        for (const { lifts } of explain(at))
          for (let poi = 0; poi < lifts.length; poi++) scores[poi] += lifts[poi];
      },
    };
  },
});
