// Resources of one name in two subscriptions. These are no rule examples, since a link takes a lone match as it is:
// with the right parent's name hidden, the other parent is taken for it, and the verdict can flip.
import { expect, test } from "vitest";
import { loadBuiltinRules } from "../../scripts/build/library";
import { Evaluation } from "../../src/engine/evaluation";
import { Program } from "../../src/engine/program";
import { exampleStack } from "../../src/tester/example-stack";
import { EXAMPLE_TIME } from "../../src/tester/test-rule";

const program = new Program(loadBuiltinRules().library);

const resourceIn = (subscriptionId, type, name, props) => ({
  type: `azure-native:${type}`,
  name,
  props: { resourceGroupName: "rg", ...props },
  provider: { subscriptionId },
});

function findingsOf(rules, [first, ...others]) {
  const { stack } = exampleStack({ ...first, with: others }, first.type);
  const settings = new Map(rules.map((id) => [id, { level: "mandatory", allChecks: false, params: {} }]));
  const { verdicts, errors } = new Evaluation(stack, program, settings, EXAMPLE_TIME).judgeAll();
  expect(errors).toEqual([]);
  return verdicts.map(({ finding }) => `${finding.name} ${finding.rule} ${finding.status}`);
}

const cluster = (subscription, sku, vmInstanceCount) => [
  resourceIn(subscription, "servicefabric:ManagedCluster", subscription, { clusterName: "main", sku: { name: sku } }),
  resourceIn(subscription, "servicefabric:NodeType", `${subscription}-web`, {
    clusterName: "main",
    nodeTypeName: "web",
    isPrimary: true,
    vmInstanceCount,
  }),
];

test("a node type is judged with the cluster of its own subscription", () => {
  const rules = ["sf-node-name-duplicate", "sf-node-type-count", "sf-primary-node-minimum", "sf-primary-missing"];
  const withProduction = (nodes) => [...cluster("dev", "Basic", 3), ...cluster("prod", "Standard", nodes)];
  expect(findingsOf(rules, withProduction(5))).toEqual([]);
  expect(findingsOf(rules, withProduction(3))).toEqual(["prod-web sf-primary-node-minimum violation"]);
});

test("a hub is judged with the network of its subnet's subscription", () => {
  const network = (subscription, prefix) =>
    resourceIn(subscription, "network:VirtualNetwork", subscription, {
      virtualNetworkName: "main",
      addressSpace: { addressPrefixes: [prefix] },
    });
  const hubIn = (subscription) =>
    findingsOf(
      ["fleet-hub-network-overlap"],
      [
        resourceIn(subscription, "containerservice:Fleet", "fleet", {
          hubProfile: {
            agentProfile: { subnetId: { $ref: "nodes" } },
            apiServerAccessProfile: { enablePrivateCluster: true },
          },
        }),
        resourceIn(subscription, "network:Subnet", "nodes", { virtualNetworkName: "main" }),
        network("dev", "10.0.0.0/16"),
        network("prod", "10.1.0.0/16"),
      ],
    );
  expect(hubIn("prod")).toEqual([]);
  expect(hubIn("dev")).toEqual(["fleet fleet-hub-network-overlap violation"]);
});
