import type { EnforcementLevel, ReportViolation } from "@pulumi/policy";
import type { Finding } from "../model/finding";
import { printable } from "../report/terminal";
import type { Rule } from "../rules/library";

export interface Message {
  rule: Rule;
  text: string;
  urn: string;
  /** Absent where the level that Pulumi has for the policy is the right one. */
  level?: Extract<EnforcementLevel, "advisory" | "mandatory">;
  /** It goes without the rule's title. */
  isBrief?: boolean;
}

/** Pulumi takes `<{%…%}>` for a colour. */
export const asText = (line: string): string =>
  printable(line.trim().replace(/\s*\n\s*/g, " ")).replaceAll("<{%", "<{ %");

export function textOf(finding: Finding, { remedy }: Rule, showFingerprint: boolean): string {
  const { status, path, message, waiver, fingerprint } = finding;
  if (status === "undetermined") return asText(message);
  const lines = [
    `${path ? `${path}: ` : ""}${message}${showFingerprint ? ` (${fingerprint})` : ""}`,
    waiver && `Its waiver expired on ${waiver.expires}: ${waiver.reason}`,
    remedy && `Remedy: ${remedy}`,
  ];
  return lines.flatMap((line) => (line ? asText(line) : [])).join("\n");
}

/** A message with a level of its own can be sent through any policy's callback. */
export function send(report: ReportViolation, { rule, text, urn, level, isBrief }: Message): void {
  if (!level) {
    report(text, urn);
    return;
  }
  const { id: name, title: description, severity } = rule;
  const message = isBrief ? text : `${description}\n${text}`;
  // The SDK takes a whole diagnostic, though its typings do not say so.
  (report as (diagnostic: unknown) => void)({ name, description, severity, message, urn, enforcementLevel: level });
}
