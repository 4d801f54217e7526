// Adds attractions, albums and travelogues to a spot, as one import that is stored whole or not at all.
import { createHash, hash } from 'node:crypto';
import type { SpotImportCounts } from '../../shared/api/travelogues.ts';
import type { ContextRequest } from '../../shared/travel-context.ts';
import { foldName } from '../methods/routes/names.ts';
import type { SpotPhoto } from './spot-photos.ts';
import { readAttractions, reviseSpot } from './spots.ts';
import type { Workspace } from './workspace.ts';

export interface NewAttraction {
  name: string;
  aliases: string[];
  lat?: number;
  lon?: number;
}

type PhotoFacts =
  'file' | 'author' | 'level' | 'lat' | 'lon' | 'time' | 'numbers' | 'relevant' | 'diversityCluster';
export type NewSpotPhoto = Pick<SpotPhoto, 'sourceId' | 'text'> & Partial<Pick<SpotPhoto, PhotoFacts>>;

export interface NewAlbumPhoto extends NewSpotPhoto {
  attraction: string;
  /** By default it follows the album's last photo. */
  rank?: number;
}

export interface NewTravelogue extends ContextRequest {
  /** The source's own id. Two travelogues with the same content and no id are one. */
  sourceId?: string;
  title: string;
  author?: string;
  level?: number;
  text: string;
  photos: (NewSpotPhoto & { textOffset: number })[];
  /** The route as the source states it: attractions' names, day by day. */
  days?: string[][];
}

export interface SpotInput {
  attractions: NewAttraction[];
  albumPhotos: NewAlbumPhoto[];
  travelogues: NewTravelogue[];
}

/** The spot is made if it is new. An import that adds nothing leaves no trace. */
export function addToSpot(
  workspace: Workspace,
  target: { spot: string; label: string; southern?: boolean },
  input: SpotInput,
): SpotImportCounts {
  return workspace
    .transaction(() => {
      workspace.prepare('INSERT OR IGNORE INTO spots (name) VALUES (?)').run(target.spot);
      const spot = workspace
        .prepare('SELECT id FROM spots WHERE name = ?')
        .pluck()
        .get(target.spot) as number;
      const batch = workspace
        .prepare("INSERT INTO spot_imports VALUES (NULL, ?, ?, unixepoch(), '{}')")
        .run(spot, target.label).lastInsertRowid as number;
      const writer = new SpotWriter(workspace, spot, batch);
      for (const attraction of input.attractions) writer.list(attraction);
      for (const photo of input.albumPhotos) writer.addAlbumPhoto(photo);
      for (const travelogue of input.travelogues) writer.addTravelogue(travelogue);
      const { counts } = writer;
      if (counts.attractions + counts.photos + counts.travelogues === 0) {
        workspace.prepare('DELETE FROM spot_imports WHERE id = ?').run(batch);
      } else {
        workspace
          .prepare('UPDATE spot_imports SET report = ? WHERE id = ?')
          .run(JSON.stringify(counts), batch);
        reviseSpot(workspace, spot, 'revision', [batch, writer.digest.digest('hex')]);
      }
      settleHemisphere(workspace, spot, target.southern);
      return counts;
    })
    .immediate();
}

function settleHemisphere(workspace: Workspace, spot: number, said?: boolean): void {
  workspace
    .prepare(
      `UPDATE spots SET southern = coalesce(@said, southern,
         (SELECT avg(lat) < 0 FROM attraction_listings JOIN attractions a ON a.id = attraction WHERE spot = @spot),
         (SELECT avg(lat) < 0 FROM spot_photos WHERE spot = @spot)) WHERE id = @spot`,
    )
    .run({ spot, said: said === undefined ? null : Number(said) });
}

class SpotWriter {
  readonly counts: SpotImportCounts = { attractions: 0, photos: 0, travelogues: 0, duplicates: 0 };
  readonly digest = createHash('sha1');
  /** Attractions' ids by folded name and alias. */
  readonly #ids = new Map<string, number>();
  /** What lists have said so far: "id", "id alias" and "id lat,lon". */
  readonly #listed = new Set<string>();
  readonly #lastRanks: Map<number, number>;
  readonly #insert;

  constructor(workspace: Workspace, spot: number, batch: number) {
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
    const marks = (count: number): string => Array(count).fill('?').join();
    this.#insert = {
      attraction: workspace.prepare(`INSERT INTO attractions VALUES (NULL, ${spot}, ?)`),
      listing: workspace.prepare(`INSERT INTO attraction_listings VALUES (${batch}, ${marks(4)})`),
      travelogue: workspace.prepare(
        `INSERT OR IGNORE INTO travelogues VALUES (NULL, ${batch}, ${spot}, ${marks(10)})`,
      ),
      stop: workspace.prepare(`INSERT INTO travelogue_stops VALUES (${marks(3)})`),
      photo: workspace.prepare(
        `INSERT OR IGNORE INTO spot_photos VALUES (NULL, ${batch}, ${spot}, ${marks(15)}, NULL, NULL, 0, NULL)`,
      ),
    };
  }

  list(attraction: NewAttraction): void {
    const { name, aliases, lat, lon } = attraction;
    // An album or a route may have brought it already, under one of its aliases.
    const known = this.#ids.get(foldName(name)) ?? this.#unlistedAmong(aliases);
    const id = known ?? this.#attractionNamed(name);
    const names = known === undefined || this.#ids.has(foldName(name)) ? aliases : [name, ...aliases];
    const facts = factsOf(id, attraction);
    if (facts.every((fact) => this.#listed.has(fact))) return void this.counts.duplicates++;
    for (const fact of facts) this.#listed.add(fact);
    for (const alias of names) if (!this.#ids.has(foldName(alias))) this.#ids.set(foldName(alias), id);
    this.#insert.listing.run(id, JSON.stringify(names), lat, lon);
    this.digest.update(facts.join());
    this.counts.attractions++;
  }

  addAlbumPhoto(photo: NewAlbumPhoto): void {
    const album = this.#attractionNamed(photo.attraction);
    const rank = photo.rank ?? (this.#lastRanks.get(album) ?? 0) + 1;
    if (this.#addPhoto(photo, rank, [album, null, null])) this.#lastRanks.set(album, rank);
    else this.counts.duplicates++;
  }

  addTravelogue(travelogue: NewTravelogue): void {
    const { sourceId, title, author, level, month, season, companions, daytime, text, photos, days } =
      travelogue;
    const digest = hash('sha1', JSON.stringify([sourceId, title, author, days, photos.length]) + text);
    const { changes, lastInsertRowid: id } = this.#insert.travelogue.run(
      [digest, sourceId ?? digest.slice(0, 8), title, author, level],
      [month, month ? null : season, companions, daytime, text],
    );
    if (changes === 0) return void this.counts.duplicates++;
    this.digest.update([digest, level, month, season, companions, daytime].join());
    this.counts.travelogues++;
    photos.forEach((photo, index) =>
      this.#addPhoto({ author, level, ...photo }, index + 1, [null, id as number, photo.textOffset]),
    );
    days?.forEach((stops, day) => {
      for (const stop of stops) this.#insert.stop.run(id, day, this.#attractionNamed(stop));
    });
  }

  #addPhoto(photo: NewSpotPhoto, rank: number, place: (number | null)[]): boolean {
    const {
      sourceId,
      file,
      text,
      author,
      level,
      lat,
      lon,
      time,
      numbers = {},
      relevant,
      diversityCluster,
    } = photo;
    const values = [sourceId, file, text, author, level, rank, lat, lon, time, JSON.stringify(numbers)];
    if (this.#insert.photo.run(values, relevant, diversityCluster, place).changes === 0) return false;
    this.digest.update([values, relevant, diversityCluster, place].join());
    this.counts.photos++;
    return true;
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
