// Adds attractions, albums and travelogues to a spot, as one import that is stored whole or not at all.
import { createHash, hash } from 'node:crypto';
import type { SpotImportCounts } from '../../shared/api/travelogues.ts';
import { foldName } from '../methods/routes/names.ts';
import { chooseImages } from './chosen-paths.ts';
import { beginImport } from './imports.ts';
import { isOnePhoto, type PhotoValues } from './photo-identity.ts';
import { rowSharer, type OwnValues, type Share } from './shared-rows.ts';
import type { NewAlbumPhoto, NewAttraction, NewSpotPhoto, NewTravelogue, SpotInput } from './spot-input.ts';
import { readAttractions, reviseSpot, setHemisphere, listSpots } from './spots.ts';
import type { Workspace } from './workspace.ts';
import { withName } from '../../shared/names.ts';

/** The spot is made if it is new. Gives the import's id and counts, and those of the input's items that were duplicates. */
export function addToSpot(
  workspace: Workspace,
  target: { spot: string; label: string; southern?: boolean },
  input: SpotInput,
): { id: number; counts: SpotImportCounts; duplicates: Set<object> } {
  return workspace
    .transaction(() => {
      const spot =
        withName(listSpots(workspace), target.spot)?.id ??
        Number(
          workspace.prepare('INSERT INTO spots (key, name) VALUES (@spot, @spot)').run({ spot: target.spot })
            .lastInsertRowid,
        );
      const batch = beginImport(workspace, target.label);
      workspace.prepare("INSERT INTO spot_imports VALUES (?, ?, '{}')").run(batch, spot);
      const attractions = JSON.stringify(readAttractions(workspace, spot));
      const writer = new SpotWriter(workspace, spot, batch);
      for (const attraction of input.attractions) writer.list(attraction);
      for (const photo of input.albumPhotos) writer.addAlbumPhoto(photo);
      for (const travelogue of input.travelogues) writer.addTravelogue(travelogue);
      const { counts, duplicates } = writer;
      counts.duplicates = duplicates.size;
      workspace.prepare('UPDATE spot_imports SET report = ? WHERE id = ?').run(JSON.stringify(counts), batch);
      const hasAdded = counts.attractions + counts.albumPhotos + counts.travelogues > 0;
      if (hasAdded || attractions !== JSON.stringify(readAttractions(workspace, spot)))
        reviseSpot(workspace, spot, 'revision', [batch, writer.digest.digest('hex')]);
      const photos = [...input.albumPhotos, ...input.travelogues.flatMap((each) => each.photos)];
      chooseImages(
        workspace,
        photos.flatMap(({ file }) => file ?? []),
      );
      if (target.southern !== undefined) setHemisphere(workspace, spot, target.southern);
      return { id: batch, counts, duplicates };
    })
    .immediate();
}

interface Stored extends PhotoValues {
  id: number;
  import: number;
}

/** In the order of their columns, among which `rank` stands at `RANK_COLUMN`. */
function valuesOf(photo: NewSpotPhoto): OwnValues {
  const { file, text, author, level, lat, lon, time } = photo;
  const facts = { source_id: photo.sourceId, file, text, author, level, lat, lon, time };
  const truth = { relevant: photo.relevant, diversity_cluster: photo.diversityCluster };
  return { ...facts, numbers: JSON.stringify(photo.numbers ?? {}), ...truth };
}
const RANK_COLUMN = 5;

class SpotWriter {
  readonly counts: SpotImportCounts = {
    attractions: 0,
    albumPhotos: 0,
    travelogues: 0,
    traveloguePhotos: 0,
    duplicates: 0,
  };
  readonly duplicates = new Set<object>();
  readonly digest = createHash('sha1');
  /** Attractions' ids by folded name and alias. */
  readonly #ids = new Map<string, number>();
  /** What lists have said so far: "id", "id alias" and "id lat,lon". */
  readonly #listed = new Set<string>();
  readonly #lastRanks: Map<number, number>;
  readonly #insert;
  readonly #findPhoto;
  readonly #findTravelogue;
  readonly #photosOfTravelogue;
  readonly #batch: number;
  readonly #share: Share;

  constructor(workspace: Workspace, spot: number, batch: number) {
    [this.#batch, this.#share] = [batch, rowSharer(workspace, batch)];
    const attractions = readAttractions(workspace, spot);
    for (const { id, aliases } of attractions)
      for (const alias of aliases) this.#ids.set(foldName(alias), id);
    for (const { id, name } of attractions) this.#ids.set(foldName(name), id);
    const listed = new Set(workspace.prepare('SELECT attraction FROM attraction_listings').pluck().all());
    for (const { id, ...facts } of attractions) {
      if (listed.has(id)) for (const fact of factsOf(id, facts)) this.#listed.add(fact);
    }
    this.#lastRanks = new Map(
      workspace.prepare('SELECT album, max(rank) FROM spot_photos GROUP BY album').raw().all() as [
        number,
        number,
      ][],
    );
    this.#findPhoto = workspace.prepare(
      `SELECT id, import, NULL AS lat, NULL AS lon, NULL AS time FROM spot_photos WHERE album = @album AND fingerprint = @fingerprint UNION ALL
       SELECT id, import, lat, lon, time FROM spot_photos WHERE album = @album AND source_id = @sourceId AND (fingerprint || @fingerprint) IS NULL`,
    );
    this.#findTravelogue = workspace.prepare(
      `SELECT id, import FROM travelogues WHERE spot = ${spot} AND digest = ?`,
    );
    this.#photosOfTravelogue = workspace
      .prepare('SELECT id FROM spot_photos WHERE travelogue = ? ORDER BY rank')
      .pluck();
    const marks = (count: number): string => Array(count).fill('?').join();
    this.#insert = {
      attraction: workspace.prepare(`INSERT INTO attractions VALUES (NULL, ${spot}, ?)`),
      listing: workspace.prepare(`INSERT INTO attraction_listings VALUES (${batch}, ${marks(4)})`),
      travelogue: workspace.prepare(
        `INSERT OR IGNORE INTO travelogues VALUES (NULL, ${batch}, ${spot}, ${marks(10)})`,
      ),
      stop: workspace.prepare(`INSERT INTO travelogue_stops VALUES (${marks(3)})`),
      photo: workspace.prepare(
        `INSERT INTO spot_photos VALUES (NULL, ${batch}, ${spot}, ${marks(16)}, NULL, NULL, 0, NULL)`,
      ),
    };
  }

  list(attraction: NewAttraction): void {
    const names = [attraction.name, ...attraction.aliases];
    // An album or a route may have brought it already, under one of its aliases.
    const id =
      this.#ids.get(foldName(names[0])) ?? this.#unlistedAmong(names) ?? this.#attractionNamed(names[0]);
    const facts = factsOf(id, attraction);
    // Stored even if it says nothing new, so that it outlives the list that said it first.
    this.#insert.listing.run(id, JSON.stringify(names), attraction.lat, attraction.lon);
    if (facts.every((fact) => this.#listed.has(fact))) return void this.duplicates.add(attraction);
    for (const fact of facts) this.#listed.add(fact);
    for (const name of names.map(foldName)) if (!this.#ids.has(name)) this.#ids.set(name, id);
    this.digest.update(facts.join());
    this.counts.attractions++;
  }

  addAlbumPhoto(photo: NewAlbumPhoto): void {
    const { attraction, alsoIn = [], sourceId, fingerprint = null } = photo;
    const albums = new Set([attraction, ...alsoIn].map((name) => this.#attractionNamed(name)));
    const lacking = [...albums].filter((album) => {
      const alike = this.#findPhoto.iterate({ album, sourceId, fingerprint }) as IteratorObject<Stored>;
      const stored = Iterator.from(alike).find((each) => isOnePhoto(each, valuesOf(photo)));
      if (stored && stored.import !== this.#batch)
        this.#share('spot_photos', stored.id, { ...valuesOf(photo), fingerprint });
      return !stored;
    });
    for (const album of lacking) {
      this.#lastRanks.set(album, photo.rank ?? (this.#lastRanks.get(album) ?? 0) + 1);
      this.#addPhoto(photo, this.#lastRanks.get(album)!, [album, fingerprint, null, null]);
    }
    if (lacking.length > 0) this.counts.albumPhotos++;
    else this.duplicates.add(photo);
  }

  addTravelogue(travelogue: NewTravelogue): void {
    const { sourceId, title, author, level, month, season, companions, daytime, text, photos, days } =
      travelogue;
    const facts = [author, level, month, month ? null : season, companions, daytime];
    const digest = hash(
      'sha1',
      JSON.stringify([sourceId, facts, days, photos.map((photo) => photo.sourceId)]) + text,
    );
    const added = this.#insert.travelogue.run(digest, sourceId ?? digest.slice(0, 8), title, facts, text);
    if (added.changes === 0) return this.#shareTravelogue(travelogue, digest);
    const id = added.lastInsertRowid as number;
    this.digest.update(digest + title);
    this.counts.travelogues++;
    this.counts.traveloguePhotos += photos.length;
    photos.forEach((photo, index) =>
      this.#addPhoto({ author, level, ...photo }, index + 1, [null, null, id, photo.textOffset]),
    );
    days?.forEach((stops, day) => {
      for (const stop of stops) this.#insert.stop.run(id, day, this.#attractionNamed(stop));
    });
  }

  #shareTravelogue(travelogue: NewTravelogue, digest: string): void {
    this.duplicates.add(travelogue);
    const stored = this.#findTravelogue.get(digest) as Stored;
    if (stored.import === this.#batch) return;
    const { title, author, level, photos } = travelogue;
    this.#share('travelogues', stored.id, { title });
    (this.#photosOfTravelogue.all(stored.id) as number[]).forEach((row, at) =>
      this.#share('spot_photos', row, valuesOf({ author, level, ...photos[at] })),
    );
  }

  #addPhoto(photo: NewSpotPhoto, rank: number, place: (number | string | null)[]): void {
    const values = [...Object.values(valuesOf(photo)).toSpliced(RANK_COLUMN, 0, rank), ...place];
    this.#insert.photo.run(values);
    this.digest.update(values.join());
  }

  #unlistedAmong(names: string[]): number | undefined {
    return names.map((name) => this.#ids.get(foldName(name))).find((id) => id && !this.#listed.has(`${id}`));
  }

  #attractionNamed(name: string): number {
    const key = foldName(name);
    if (!this.#ids.has(key)) this.#ids.set(key, this.#insert.attraction.run(name).lastInsertRowid as number);
    return this.#ids.get(key)!;
  }
}

function factsOf(
  id: number,
  listing: { aliases: string[]; lat?: number | null; lon?: number | null },
): string[] {
  const position = listing.lat == null ? [] : [`${listing.lat},${listing.lon}`];
  return [`${id}`, ...[...listing.aliases.map(foldName), ...position].map((fact) => `${id} ${fact}`)];
}
