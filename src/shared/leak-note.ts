// Marks a result wherever it appears, if its users were their own neighbours.
export const LEAK_NOTE = 'LEAKY: users are among their own neighbours, so the answers take part in the vote.';
export const PARTLY_LEAKY_NOTE = `Where “Let users be their own neighbour” (selfNeighbour) is on, ${LEAK_NOTE}`;
