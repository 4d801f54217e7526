import type { ReactNode } from 'react';
import type { RouteAdvice, RouteStop } from '../../shared/api/routes.ts';

export function StopPhotos(_props: { advice: RouteAdvice; stop: RouteStop }): ReactNode {
  return null;
}
