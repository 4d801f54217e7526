// Writes PyTorch's features for the ResNet tests: `node bench/peers/resnet_fixture.ts`.
import { writeFileSync } from 'node:fs';
import { seededPixels } from '../../test/vision/pictures.ts';
import { python } from '../peers.ts';
import { modelWeights } from '../photo-files.ts';

const { output, versions } = python<{ features: number[][] }>('torch_resnet.py', {
  needs: ['torch', 'pillow', 'safetensors', 'numpy'],
  input: { weights: modelWeights(), pixels: seededPixels(1), small: [], large: [] },
});
writeFileSync(
  new URL('../../test/fixtures/resnet.json', import.meta.url),
  JSON.stringify({ versions, features: output.features[0].map((value) => Number(value.toFixed(5))) }),
);
