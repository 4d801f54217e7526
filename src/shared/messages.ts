// What passes between a window and the engine's process, over Electron's IPC or a WebSocket alike.
import type { CallName, Progress } from './api/index.ts';
import type { Wording } from './errors.ts';
import type { Operation } from './user-state.ts';

export type Request = { id: string; call: CallName; input: unknown } | { id: string; cancel: true };

export type Reply =
  | { id: string; progress: Progress }
  | { id: string; partial: unknown }
  | { id: string; result: unknown }
  | { id: string; error: Wording };

/** The workspace changed, the user's state did, or the engine died and has been started again. */
export type EngineEvent =
  { event: 'changed'; file: string } | { event: 'operated'; operation: Operation } | { event: 'restarted' };

export type EngineMessage = Reply | EngineEvent;

/** For the engine's host alone: the workspace that it has opened. */
export interface Opened {
  opened: string;
}

export interface PickOptions {
  title: string;
  kind: 'file' | 'files' | 'folder' | 'save';
  /** Without dots. */
  extensions?: string[];
  /** The name that a save proposes. */
  name?: string;
}

export type MenuCommand = 'new' | 'open' | 'import' | 'demo';

/** What the preload script gives the page in the desktop window. */
export interface DesktopBridge {
  send(request: Request): void;
  onMessage(listener: (message: EngineMessage) => void): void;
  onMenu(listener: (command: MenuCommand) => void): () => void;
  pickPaths(options: PickOptions): Promise<string[]>;
  pathOf(file: File): string;
}

/** Nothing loads from anywhere but the application itself. Plotly needs inline styles. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "worker-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const WORKSPACE_EXTENSION = 'cicerone';
