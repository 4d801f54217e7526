// The methods that need nothing but training data. Every view, command, export and contract test takes them from here.
import { bpr } from './baselines/bpr.ts';
import { content } from './baselines/content.ts';
import { ease } from './baselines/ease.ts';
import { ials } from './baselines/ials.ts';
import { itemKnn } from './baselines/itemknn.ts';
import { nearby } from './baselines/nearby.ts';
import { rp3Beta } from './baselines/rp3beta.ts';
import { travellers } from './baselines/travellers.ts';
import { userKnn } from './baselines/userknn.ts';
import { kindred } from './kindred/kindred.ts';
import type { Method } from './method.ts';
import { popularity } from './popularity.ts';

export const methods: Record<string, Method> = {
  po: popularity,
  kindred,
  travellers,
  userknn: userKnn,
  itemknn: itemKnn,
  rp3beta: rp3Beta,
  ease,
  ials,
  bpr,
  content,
  nearby,
};
