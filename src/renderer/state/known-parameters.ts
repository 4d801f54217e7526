import { create } from 'zustand';
import { parameters, type ParameterTable } from '../../shared/parameters/index.ts';

/** The fixed parameters and the methods' own. */
export const useKnownParameters = create<ParameterTable>(() => parameters);
