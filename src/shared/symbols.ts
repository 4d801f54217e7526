/** The paper's symbols that carry a subscript, as written in titles: N_s, N_z, ν_t, ν_v. Captures both parts. */
export const SUBSCRIPTED = /(?<![\p{L}\d_])([Nν])_([a-z])(?![\p{L}\d_])/gu;
