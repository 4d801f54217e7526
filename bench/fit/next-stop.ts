// Fits NEXT_STOP_WEIGHTS: node bench/fit/next-stop.ts
// The four cities here share nothing with those that routes are scored on.
import { readTrajectories } from '../../src/main/import/trajectories.ts';
import { fitLogit } from '../../src/main/methods/math/logit.ts';
import { backward, candidates } from '../../src/main/methods/routes/planning/route-counts.ts';
import { countsWithout, testable } from '../../src/main/methods/routes/planning/leave-one-out.ts';
import { featuresOf, nextStopCues } from '../../src/main/methods/routes/planning/next-stop.ts';
import { dataPath } from '../../test/support/data.ts';

const PARTS = 5;
const choices = { forward: [], backward: [] };

function choicesOn(counts, stops) {
  const cues = nextStopCues(counts);
  return stops.slice(1, -1).map((chosen, at) => {
    const others = candidates(counts).filter((poi) => !stops.slice(0, at + 2).includes(poi));
    const options = [chosen, ...others].map((next) =>
      featuresOf(cues, stops[at], next, stops.length - 3 - at),
    );
    // Scores are means over trajectories, so a long one must not count for all its steps.
    return { options, weight: (stops.length - 2) ** -0.5 };
  });
}

function learnFrom(pois, all) {
  for (const heldOut of testable(all)) {
    const counts = countsWithout(pois, all, heldOut);
    const stops = all[heldOut].stops.map((poi) => counts.pois.indexOf(poi));
    choices.forward.push(...choicesOn(counts, stops));
    choices.backward.push(...choicesOn(backward(counts), stops.toReversed()));
  }
}

for (const name of ['Buda', 'Delh', 'Pert', 'Vien']) {
  const { pois, trajectories } = await readTrajectories(
    dataPath('city-visits', `POI-${name}.csv`),
    dataPath('city-visits', `userVisits-${name}-allPOI.csv`),
  );
  learnFrom(pois, trajectories);
  // Each fifth of a large city's users stands in for a small city.
  const users = [...new Set(trajectories.map(({ user }) => user))];
  const parts = Map.groupBy(trajectories, ({ user }) => users.indexOf(user) % PARTS);
  if (trajectories.length > 1000) for (const part of parts.values()) learnFrom(pois, part);
}
const fit = (some) => fitLogit(some, 4).map((weight) => Number(weight.toFixed(3)));
console.log(JSON.stringify({ forward: fit(choices.forward), backward: fit(choices.backward) }));
