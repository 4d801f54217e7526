import { Random } from '../../src/main/methods/math/random.ts';

/** Walks along one path past `stopCount` stops of unequal fame, with some stops swapped and some walks reversed. */
export function seededRoutes(count, stopCount, seed = 1) {
  const random = new Random(seed, 'routes');
  const fame = random.shuffle(Array.from({ length: stopCount }, (_, rank) => 0.8 / (1 + rank / 4)));
  return Array.from({ length: count }, () => {
    const route = [...fame.keys()].filter((stop) => random.next() < fame[stop]);
    for (let at = 1; at < route.length; at++) {
      if (random.next() < 0.2) [route[at - 1], route[at]] = [route[at], route[at - 1]];
    }
    return random.next() < 0.2 ? route.reverse() : route;
  });
}
