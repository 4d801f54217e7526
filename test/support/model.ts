import { existsSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.env.CICERONE_MODELS;

/** Tests of the real ResNet-50 skip without it, except in CI, where they must run. */
export const noModel =
  !(folder && existsSync(join(folder, 'resnet-50/model.safetensors'))) && !process.env.CI;
