/** Text with nothing that splits a field or starts a formula. Letters of any script stay readable. */
export const token = (text: string): string =>
  text.replaceAll(/[^\p{L}\p{M}\p{N}_.@-]|^[@-]/gu, (sign) =>
    Buffer.from(sign).toString('hex').toUpperCase().replaceAll(/../g, '%$&'),
  );
