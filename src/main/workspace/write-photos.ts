// Adds photos to a workspace, as one import that is stored whole or not at all.
import { createHash, type Hash } from 'node:crypto';
import { foldTag, type KnownPoi } from '../methods/city-photos.ts';
import type { Workspace } from './workspace.ts';

export interface NewPhoto {
  city: string;
  id: string;
  user: string;
  tags: string[];
  lat?: number;
  lon?: number;
  accuracy?: number;
  time?: number;
  title?: string;
  description?: string;
  label?: string;
  file?: string;
}

export interface NewCorpus {
  photos: Iterable<NewPhoto>;
  referencePois?: (KnownPoi & { city: string })[];
}

export function addCorpus(
  workspace: Workspace,
  label: string,
  corpus: NewCorpus,
): { imported: number; duplicates: number } {
  const insert = workspace.prepare(
    'INSERT OR IGNORE INTO photos VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?)',
  );
  const cities = new Map<string, { id: number; hash: Hash; added: number }>();
  const cityNamed = (name: string): { id: number; hash: Hash; added: number } => {
    if (!cities.has(name)) {
      workspace.prepare('INSERT OR IGNORE INTO cities (name) VALUES (?)').run(name);
      const { id, revision } = workspace.prepare('SELECT * FROM cities WHERE name = ?').get(name) as {
        id: number;
        revision: string;
      };
      cities.set(name, { id, hash: createHash('sha1').update(revision), added: 0 });
    }
    return cities.get(name)!;
  };
  return workspace.transaction(() => {
    const batch = workspace
      .prepare('INSERT INTO imports (label, time) VALUES (?, unixepoch())')
      .run(label).lastInsertRowid;
    const counts = { imported: 0, duplicates: 0 };
    for (const photo of corpus.photos) {
      const city = cityNamed(photo.city);
      const tags = [...new Set(photo.tags.map(foldTag))].join('\t');
      const values = [
        photo.id,
        photo.user,
        photo.lat,
        photo.lon,
        photo.accuracy,
        photo.time,
        tags,
        photo.title,
        photo.description,
        photo.label,
        photo.file,
      ];
      if (insert.run(batch, city.id, values).changes === 0) {
        counts.duplicates++;
        continue;
      }
      city.hash.update(values.join('\n'));
      city.added++;
      counts.imported++;
    }
    for (const poi of corpus.referencePois ?? []) {
      workspace
        .prepare("INSERT INTO listed_pois VALUES (NULL, ?, ?, 'reference', ?, ?, ?, ?)")
        .run(batch, cityNamed(poi.city).id, poi.name, poi.category, poi.lat, poi.lon);
    }
    for (const { id, hash, added } of cities.values()) {
      if (added)
        workspace
          .prepare('UPDATE cities SET photos = photos + ?, revision = ? WHERE id = ?')
          .run(added, hash.digest('hex'), id);
    }
    return counts;
  })();
}
