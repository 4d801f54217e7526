// The work that runs on worker threads. Each file exports functions of (input, control), loaded when first needed.
export const kernels = {
  atcf: () => import('./atcf.ts'),
  demo: () => import('./demo.ts'),
  exports: () => import('./exports.ts'),
  imports: () => import('./imports.ts'),
  matching: () => import('./matching.ts'),
  recommenders: () => import('./recommenders.ts'),
  routes: () => import('./routes.ts'),
  selection: () => import('./selection.ts'),
  statistics: () => import('./statistics.ts'),
  topics: () => import('./topics.ts'),
  vision: () => import('./vision.ts'),
};
