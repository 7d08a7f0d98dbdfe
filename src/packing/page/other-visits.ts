import type { Tidings } from '../../model/lms/session.js';
import { isTable } from '../../model/work.js';

/**
 * Hears what the same student saves in this browser's other tabs of this package, of which an LMS
 * tells nothing. Gives the way to tell them. Nothing is stored.
 */
export function meetOtherVisits(
  studentId: string,
  hear: (tidings: Tidings) => void,
): (tidings: Tidings) => void {
  if (!studentId) return () => {};
  const channel = new BroadcastChannel(`classroom-arcade:1:${location.pathname}:${studentId}`);
  channel.onmessage = ({ data }: MessageEvent<unknown>) => {
    const { status, suspendData } = isTable(data) ? data : ({} as Record<string, unknown>);
    if (typeof status === 'string' && typeof suspendData === 'string')
      hear({ status, suspendData });
  };
  return (tidings) => channel.postMessage(tidings);
}
