// What the build supplies.

declare const VERSION: string;

declare module "bundled:packages" {
  const packages: Readonly<Record<string, () => object>>;
  export default packages;
}
