import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../files/installation";
import { getOrCreate } from "../model/collections";
import type { Catalog } from "./format";
import { decodeCatalog } from "./stored";

export const SHIPPED_PROVIDERS: string[] = ["aws", "azure", "azure-native", "gcp", "kubernetes", "spotinst"];

const opened = new Map<string, Catalog>();

export function catalogPath(directory: string, provider: string): string {
  return join(directory, `${provider}.catalog`);
}

/** Undefined for a provider that is not shipped. A missing file throws, lest rules go unchecked unnoticed. */
export function openCatalog(directory: string, provider: string): Catalog | undefined {
  if (!SHIPPED_PROVIDERS.includes(provider)) return undefined;
  return getOrCreate(opened, catalogPath(directory, provider), (path) => decodeCatalog(readFileSync(path)));
}

export const shippedCatalog = (provider: string): Catalog | undefined =>
  openCatalog(join(PACKAGE_ROOT, "catalogs"), provider);
