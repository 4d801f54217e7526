// On Tour (Bewley and Palomares, 2019): one JSON object, of visits by user and city, and of the POIs' details.
type Visit = [poi: string | number, start: string, end: string, photos: number];
type Details = [name: string, category: string, position: [number, number]];

interface OnTour {
  POI_visits?: Record<string, Record<string, Visit[]>>;
  POI_details?: Record<string, Details>;
}

/** A record for each visit. Nothing, unless the document is of this kind. */
export function onTourVisits({ POI_visits: visits, POI_details: details }: OnTour): object[] | undefined {
  if (!visits || !details) return undefined;
  // Its manual says that latitude comes first, and its examples have longitude first.
  const lonAt = Number(Object.values(details).some(([, , position]) => Math.abs(position?.[1]) > 90));
  return Object.entries(visits).flatMap(([user, byCity]) =>
    Object.entries(byCity).flatMap(([city, inCity]) =>
      inCity.map(([poi, time, endTime, count]) => {
        const [name, category, position] = Object.hasOwn(details, poi) ? details[poi] : [];
        const [lat, lon] = [position?.[1 - lonAt], position?.[lonAt]];
        return { user, city, poi, name, category, lat, lon, time, endTime, count };
      }),
    ),
  );
}
