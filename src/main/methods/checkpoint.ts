/** Long work calls this often with the share done. It throws when the work has been cancelled. */
export type Checkpoint = (fraction: number) => void;
