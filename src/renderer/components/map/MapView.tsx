import { ActionIcon, Box, Center, Stack, Text, useComputedColorScheme } from '@mantine/core';
import { IconFocusCentered, IconMinus, IconPlus } from '@tabler/icons-react';
import type { LeafletMouseEvent } from 'leaflet';
import {
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { useCall } from '../../engine/hooks.ts';
import { densityLayer, project } from './density.ts';
import { drawScene } from './draw.ts';
import { coreOf, pointAt, type MapPath, type MapPoint, type MapRing, type Positions } from './scene.ts';
import { StreetMapMenu } from './StreetMapMenu.tsx';
import { fitMap, useLeaflet, viewportOf } from './use-leaflet.ts';
import { isPlaced, type Position } from '../../../shared/place.ts';
import './map.css';

export type { MapPath, MapPoint };

interface MapViewProps {
  /** What it is a map of, for screen readers. */
  label: string;
  /** In pixels, or any CSS length. */
  height?: number | string;
  /** Earlier ones lie on top. */
  points?: MapPoint[];
  paths?: MapPath[];
  rings?: MapRing[];
  /** Photos' positions. Keep the same object between renders. */
  density?: Positions;
  /** A 1 for each of those photos that is drawn in grey, and a 0 for the others. */
  greyed?: string;
  selected?: MapPoint['id'];
  onSelect?(point: MapPoint): void;
  /** What to bring into view: by default all points and paths. */
  fitTo?: Position[];
  /** The map fits again when this changes: by default, whenever `fitTo` does. */
  fitKey?: string;
}

const KEY_STEPS: Record<string, number> = { n: 1, p: -1 };

/** An offline map, over the workspace's street map if it has one. */
export function MapView(props: MapViewProps): ReactElement {
  const { height = 360, points = [], paths = [], rings = [], fitTo } = props;
  const all = [...points, ...paths.flatMap((path) => path.points)];
  if (all.every(isPlaced)) return <PlacedMap {...props} />;
  if (!all.some(isPlaced))
    return (
      <Center className="map" h={height}>
        <Text size="sm" c="dimmed">
          The log gives these places no positions, so there is no map.
        </Text>
      </Center>
    );
  return (
    <PlacedMap
      {...props}
      points={points.filter(isPlaced)}
      paths={paths.map((path) => ({ ...path, points: path.points.filter(isPlaced) }))}
      rings={rings.filter(isPlaced)}
      fitTo={fitTo?.filter(isPlaced)}
    />
  );
}

function PlacedMap(props: MapViewProps): ReactElement {
  const { label, height = 360, points = [], paths = [], rings = [], density, greyed, onSelect } = props;
  const dark = useComputedColorScheme() === 'dark';
  const street = useCall('places.streetMap', {});
  const [mount, map] = useLeaflet(street.error ? undefined : (street.data ?? undefined), dark);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [pointed, setPointed] = useState<string>();
  const projected = useMemo(() => density && project(density), [density]);
  const shading = useMemo(
    () => projected && densityLayer(projected, dark, greyed),
    [projected, dark, greyed],
  );
  const selectable = onSelect ? points.filter(({ id }) => id !== undefined) : [];
  const selected = points.find(({ id }) => id !== undefined && id === props.selected);
  const fitTo = props.fitTo ?? [...points, ...paths.flatMap((path) => path.points)];
  const fit = (): void => map && fitMap(map, fitTo.length === 0 && density ? coreOf(density) : fitTo);

  const draw = useEffectEvent(() => {
    if (map && canvas.current)
      drawScene(canvas.current, viewportOf(map), {
        points,
        paths,
        rings,
        density: shading,
        selected,
        dark,
      });
  });
  const onPointer = useEffectEvent(({ type, containerPoint: { x, y } }: LeafletMouseEvent) => {
    const at = (among: MapPoint[]): MapPoint | undefined => pointAt(among, viewportOf(map!), x, y);
    const point = type === 'mouseout' ? undefined : (at(selectable) ?? at(points));
    setPointed(point?.hint ?? point?.label);
    if (type === 'click' && point?.id !== undefined) onSelect?.(point);
  });
  const refit = useEffectEvent(fit);
  const reveal = useEffectEvent(
    () => selected && map?.panInside([selected.lat, selected.lon], { padding: [30, 30], animate: false }),
  );
  const fitKey = props.fitKey ?? fitTo.map(({ lat, lon }) => [lat, lon]).join();
  const isEmpty = fitTo.length === 0 && !density;

  useEffect(() => {
    map
      ?.on('move resize', () => draw())
      .on('click mousemove mouseout', (event) => onPointer(event as LeafletMouseEvent));
  }, [map]);
  useEffect(() => refit(), [map, fitKey, isEmpty]);
  useEffect(() => void reveal(), [props.selected]);
  useEffect(() => draw());

  function stepSelection({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (!KEY_STEPS[key] || ctrlKey || metaKey || selectable.length === 0) return;
    const next = selected ? selectable.indexOf(selected) + KEY_STEPS[key] : 0;
    onSelect?.(selectable.at(next % selectable.length)!);
  }

  const buttons = [
    { name: 'Zoom in', Icon: IconPlus, act: () => map?.zoomIn() },
    { name: 'Zoom out', Icon: IconMinus, act: () => map?.zoomOut() },
    { name: 'Fit to view', Icon: IconFocusCentered, act: fit },
  ];
  const credit = new DOMParser().parseFromString(street.data?.attribution ?? '', 'text/html').body
    .textContent;
  return (
    <Box className="map" h={height} data-pointing={pointed !== undefined && selectable.length > 0}>
      <div
        ref={mount}
        role="application"
        aria-label={`${label}. Arrow keys move, + and - zoom${onSelect ? ', N and P select the next and previous place' : ''}.`}
        onKeyDown={stepSelection}
      />
      <canvas ref={canvas} aria-hidden />
      <Stack top={8} right={8} gap={4}>
        {buttons.map(({ name, Icon, act }) => (
          <ActionIcon key={name} variant="default" aria-label={name} title={name} onClick={act}>
            <Icon size={16} />
          </ActionIcon>
        ))}
        <StreetMapMenu chosen={Boolean(street.data ?? street.error)} />
      </Stack>
      <Box className="map-note" top={0} left={0} maw="80%" aria-live="polite">
        {pointed ?? selected?.hint ?? selected?.label}
      </Box>
      <Box className="map-note" bottom={0} right={0} maw="70%">
        {street.error?.message ?? credit}
      </Box>
    </Box>
  );
}
