// A town whose pier spans two clusters, with a chapel between them and four sights far off.
export const PIER = [
  { lat: 50, lon: 0 },
  { lat: 50, lon: 0.003 },
];

export function harbourPhotos() {
  const places = [
    { ...PIER[0], count: 48, tags: ['pier', 'sea'] },
    { ...PIER[1], count: 36, tags: ['pier', 'sea'] },
    { lat: 50.0008, lon: 0, count: 30, tags: ['chapel', 'altar'] },
    ...['fort', 'mill', 'zoo', 'farm'].map((name, at) => ({
      lat: 50.02 + 0.02 * at,
      lon: 0.02,
      count: 24 - at,
      tags: [name, `${name}shop`, 'view'],
    })),
    { lat: 50, lon: -0.004, count: 1, tags: ['gull'], user: 'stray' },
  ];
  return places.flatMap(({ count, ...place }, at) =>
    Array.from({ length: count }, (_, shot) => ({
      city: 'Harbour',
      id: `${at}-${shot}`,
      user: `u${shot % 12}`,
      file: `drawn:${shot % 3}/day/${place.tags[0]}`,
      ...place,
      tags: shot % 12 < 6 ? place.tags : place.tags.slice(0, 1),
    })),
  );
}
