export * from './_matmul.as';
