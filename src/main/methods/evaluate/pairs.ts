// Ordered city pairs that share enough travellers (section VI-A).

/** A city's users, in code-point order, and how many photos each has there. */
export interface CityUsers {
  users: string[];
  photos: Int32Array;
}

export interface SharedUsers {
  users: string[];
  /** Each one's number in the source city, and in the target. */
  sourceUser: Int32Array;
  targetUser: Int32Array;
}

/** By source, then by target. */
export function cityPairs(
  cities: CityUsers[],
  leastPhotos: number,
  leastUsers: number,
): (SharedUsers & { source: number; target: number })[] {
  const active = cities.map(({ users, photos }) =>
    [...users.keys()].filter((user) => photos[user] >= leastPhotos),
  );
  const whereabouts = Map.groupBy(
    active.flatMap((users, city) => users.map((user) => ({ city, user }))),
    ({ city, user }) => cities[city].users[user],
  );
  return cities.flatMap(({ users }, source) => {
    const visitors = active[source].flatMap((sourceUser) =>
      whereabouts
        .get(users[sourceUser])!
        .filter(({ city }) => city !== source)
        .map(({ city, user }) => ({ target: city, sourceUser, targetUser: user })),
    );
    return [...Map.groupBy(visitors, (visitor) => visitor.target)]
      .filter(([, shared]) => shared.length >= leastUsers)
      .sort(([a], [b]) => a - b)
      .map(([target, shared]) => ({
        source,
        target,
        users: shared.map((visitor) => users[visitor.sourceUser]),
        sourceUser: Int32Array.from(shared, (visitor) => visitor.sourceUser),
        targetUser: Int32Array.from(shared, (visitor) => visitor.targetUser),
      }));
  });
}
