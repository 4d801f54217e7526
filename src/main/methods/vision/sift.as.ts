export { firstFree } from '../math/_matmul.as';
export { cellHistograms, orientationHistogram } from './_gradients.as';
export { blur, enlarge, findExtrema, halve } from './_scale-space.as';
