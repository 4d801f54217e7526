/** The paper's symbols that carry a subscript, as written in titles: N_s, ν_t, f_v and the like. Captures both parts. */
export const SUBSCRIPTED = /(?<![\p{L}\d_])([Nνfh])_([a-zR])(?![\p{L}\d_])/gu;
