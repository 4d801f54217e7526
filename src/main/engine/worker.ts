// A worker thread's entry point. Each area's file exports functions of (input, control), loaded when first needed.
import { runKernel, type Outcome, type Task } from './core/run-kernel.ts';

const kernels = {
  added: () => import('./recommend/added/kernels.ts'),
  demo: () => import('./corpus/demo/kernels.ts'),
  exports: () => import('./experiments/exports/kernels.ts'),
  imports: () => import('./corpus/importing/kernels.ts'),
  matching: () => import('./crowdtravel/matching/kernels.ts'),
  places: () => import('./corpus/places/kernels.ts'),
  recommenders: () => import('./recommend/recommenders/kernels.ts'),
  routes: () => import('./crowdtravel/routes/kernels.ts'),
  selection: () => import('./crowdtravel/selection/kernels.ts'),
  trip: () => import('./trip/kernels.ts'),
  spots: () => import('./corpus/spots/kernels.ts'),
  statistics: () => import('./experiments/statistics/kernels.ts'),
  topics: () => import('./recommend/topics/kernels.ts'),
  vision: () => import('./corpus/vision/kernels.ts'),
};

type Loaded = { [Area in keyof typeof kernels]: Awaited<ReturnType<(typeof kernels)[Area]>> };

declare module './core/pool.ts' {
  interface Areas extends Loaded {}
}

export default (task: Task): Promise<Outcome> => runKernel(kernels[task.area as keyof Loaded], task);
