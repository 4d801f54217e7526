// Leaflet gives the map its gestures, keys, scale bar and street tiles.
import * as Leaflet from 'leaflet';
import 'leaflet/dist/leaflet.css';
import { useCallback, useEffect, useState, type RefCallback } from 'react';
import type { StreetMap } from '../../../shared/api/places.ts';
import type { Viewport } from './scene.ts';
import type { Position } from '../../../shared/place.ts';

export function useLeaflet(
  streetMap: StreetMap | undefined,
  dark: boolean,
): [RefCallback<HTMLElement>, Leaflet.Map | undefined] {
  const [map, setMap] = useState<Leaflet.Map>();
  const mount = useCallback((element: HTMLElement) => {
    const made = Leaflet.map(element, {
      center: [20, 0],
      zoom: 1,
      maxZoom: 20,
      zoomSnap: 0.25,
      zoomAnimation: false,
      zoomControl: false,
      attributionControl: false,
      scrollWheelZoom: false,
    });
    Leaflet.control.scale({ imperial: false }).addTo(made);
    // Until the map has the focus, the wheel scrolls the page.
    element.onfocus = () => made.scrollWheelZoom.enable();
    element.onblur = () => made.scrollWheelZoom.disable();
    const resizing = new ResizeObserver(() => made.invalidateSize());
    resizing.observe(element);
    setMap(made);
    return () => {
      resizing.disconnect();
      made.remove();
    };
  }, []);

  // A refetch gives an equal description in a new object, which must not reload the tiles.
  const described = JSON.stringify(streetMap);
  useEffect(() => {
    if (!map || !described) return;
    const holder = Leaflet.layerGroup().addTo(map);
    void import('./street-layer.ts').then(({ streetLayer }) =>
      holder.addLayer(streetLayer(JSON.parse(described), dark)),
    );
    return () => void holder.remove();
  }, [map, described, dark]);

  return [mount, map];
}

export function viewportOf(map: Leaflet.Map): Viewport {
  const { x: left, y: top } = map.getPixelBounds().min!;
  const { x: width, y: height } = map.getSize();
  return { left, top, width, height, scale: 256 * 2 ** map.getZoom() };
}

export function fitMap(map: Leaflet.Map, positions: Position[]): void {
  if (positions.length === 0) return;
  const bounds = Leaflet.latLngBounds(positions.map(({ lat, lon }) => [lat, lon]));
  map.fitBounds(bounds, { padding: [40, 32], maxZoom: 17, animate: false });
}
