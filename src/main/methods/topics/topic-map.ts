// Lays topics out in the plane so that those with tags in common lie close: Hellinger distances, then
// stress majorisation (Gansner, Koren and North, 2004). Principal coordinates would heap most topics
// on one spot, as they share few tags.
import type { Checkpoint } from '../checkpoint.ts';
import { Random } from '../math/random.ts';
import { topicSizes, type TopicModel } from './model.ts';

const ROUNDS = 150;
const LEAST_DISTANCE = 0.01;

/** Topics × topics, from 0 (the same tags in the same shares) to 1 (no tag in common). */
export function topicDistances(model: TopicModel): Float64Array {
  const { topics } = model;
  const { start, topic, count } = model.tagTopics;
  const sizes = topicSizes(model);
  const overlaps = new Float64Array(topics * topics);
  for (let tag = 0; tag < start.length - 1; tag++) {
    for (let i = start[tag]; i < start[tag + 1]; i++) {
      for (let j = start[tag]; j < start[tag + 1]; j++) {
        overlaps[topic[i] * topics + topic[j]] += Math.sqrt(
          (count[i] / sizes[topic[i]]) * (count[j] / sizes[topic[j]]),
        );
      }
    }
  }
  return overlaps.map((overlap) => Math.sqrt(Math.max(0, 1 - overlap)));
}

/** Points whose distances approach the given ones, the short ones most closely. */
export function layOut(distances: Float64Array, checkpoint?: Checkpoint): { x: number[]; y: number[] } {
  const count = Math.sqrt(distances.length);
  const random = new Random(0, 'topic map');
  const [x, y] = [0, 1].map(() => Array.from({ length: count }, () => random.normal()));
  for (let round = 0; round < ROUNDS; round++) {
    checkpoint?.(round / ROUNDS);
    for (let i = 0; i < count; i++) {
      let [sumX, sumY, weights] = [0, 0, 0];
      for (let j = 0; j < count; j++) {
        if (j === i) continue;
        const wanted = Math.max(distances[i * count + j], LEAST_DISTANCE);
        const stretch = wanted / (Math.sqrt((x[i] - x[j]) ** 2 + (y[i] - y[j]) ** 2) || 1);
        const weight = wanted ** -2;
        sumX += weight * (x[j] + stretch * (x[i] - x[j]));
        sumY += weight * (y[j] + stretch * (y[i] - y[j]));
        weights += weight;
      }
      x[i] = sumX / weights;
      y[i] = sumY / weights;
    }
  }
  return { x, y };
}
