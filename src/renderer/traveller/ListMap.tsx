import type { ReactElement } from 'react';
import type { MethodList, Recommendation } from '../../shared/api/traveller.ts';
import { PALETTE } from '../../shared/figure.ts';
import { votesFor } from '../../shared/figures/traveller.ts';
import { counted } from '../../shared/wording.ts';
import { MapKey } from '../components/map/MapKey.tsx';
import { MapView, type MapPoint } from '../components/map/MapView.tsx';
import { Panel } from '../components/Panel.tsx';

interface ListMapProps {
  result: Recommendation;
  list: MethodList;
  poi?: number;
  onSelect(poi: number): void;
}

export function ListMap({ result: { city, pois, truth }, list, poi, onSelect }: ListMapProps): ReactElement {
  const { label, colour, ranking, reason } = list;
  const pointOf = (number: number): MapPoint => {
    const { name, lat, lon, visitors } = pois[number - 1];
    const votes = reason ? `${votesFor(reason, number)} votes, ` : '';
    return { id: number, lat, lon, label: name, hint: `${name}: ${votes}${counted(visitors, 'visitor')}` };
  };
  const listed = ranking.map((number, rank) => ({
    ...pointOf(number),
    colour,
    badge: rank + 1,
    hollow: truth && !truth.includes(number),
  }));
  const missed = (truth ?? [])
    .filter((number) => !ranking.includes(number))
    .map((number) => ({ ...pointOf(number), colour: PALETTE.yellow, radius: 5 }));
  const marked = [...listed, ...missed];
  const others = pois
    .filter(({ number }) => !marked.some(({ id }) => id === number))
    .map(({ number }) => ({ ...pointOf(number), label: undefined, colour: PALETTE.grey, radius: 3 }));
  const key = truth
    ? [
        { text: 'Listed and visited', colour },
        { text: 'Listed only', colour, hollow: true },
        { text: 'Visited only', colour: PALETTE.yellow },
      ]
    : [{ text: 'Listed', colour }];
  return (
    <Panel title={`${label}’s list on the map`}>
      <MapView
        label={`Map of ${label}’s POIs in ${city}`}
        height={440}
        points={[...marked, ...others]}
        fitTo={marked}
        selected={poi}
        onSelect={({ id }) => onSelect(Number(id))}
      />
      <MapKey items={[...key, { text: 'Other POI', colour: PALETTE.grey }]} />
    </Panel>
  );
}
