// The demos' pictures have no files. A name such as "drawn:3/night/Old Mill" stands where a path
// would, and the picture is drawn when it is first looked at.
import type { SceneView } from '../../../methods/vision/scene.ts';

export const drawnPicture = ({ scene, view, night }: SceneView): string =>
  `drawn:${view}/${night ? 'night' : 'day'}/${scene}`;

export function sceneViewOf(file: string): SceneView | undefined {
  const [, view, light, scene] = /^drawn:(\d+)\/(day|night)\/(.*)$/s.exec(file) ?? [];
  return view ? { scene, view: Number(view), night: light === 'night' } : undefined;
}
