// The parameters as the controls have them. They are the same in every view.
import { create } from 'zustand';
import { defaultParams, type Params } from '../../shared/parameters/index.ts';

export const useParams = create<Params>(() => defaultParams);

export const setParams = (changes: Partial<Params>): void => useParams.setState(changes);
