id: sf-cluster-create-only
title: Settings that are fixed when a cluster is created do not change
description: >-
  Azure builds the cluster's network from these settings once, and refuses to update them. The classic provider answers
  a new SKU by replacing the cluster, which loses its data.
remedy: Restore the earlier value, or create a cluster under a new name and move the applications to it.
sources:
  - "Pulumi azure-native: servicefabric.ManagedCluster, enableIpv6"
  - "Azure/bicep-types-az: generated/servicefabricmanagedclusters"
  - https://github.com/hashicorp/terraform-provider-azurerm/tree/main/internal/services/servicefabricmanaged
since: 0.1.0
class: invalid
level: mandatory
severity: high
resources: [sf-cluster]
when: isUpdatedInPlace || (resource.type.startsWith('azure:') && replacementKey == previous.replacementKey)
checks:
  - name: switch
    resources: [sf-native-cluster]
    each: "['enableIpv6', 'enableOutboundOnlyNodeTypes']"
    assert: props[?item].orValue(false) == old[?item].orValue(false)
    path: props[item]
    message: The setting ${item} cannot change once the cluster exists.
  - name: network
    resources: [sf-native-cluster]
    each: "['subnetId', 'publicIPPrefixId', 'publicIPv6PrefixId']"
    assert: >-
      (has(old[item]) || !has(props[item]))
      && props[?item].orValue('').lowerAscii() == old[?item].orValue('').lowerAscii()
    path: props[item]
    message: The setting ${item} cannot change once the cluster exists.
  - name: custom-vnet
    resources: [sf-native-cluster]
    level: advisory
    assert: props.?useCustomVnet.orValue(false) == old.?useCustomVnet.orValue(false)
    message: The setting useCustomVnet is for new clusters, and should not change.
  - name: sku
    level: advisory
    assert: skuName == previous.skuName || skuName == '' || previous.skuName == ''
    message: The SKU of an existing cluster should not change.
examples:
  pass:
    - note: Defaults and the letter case of ids are no change.
      props:
        enableIpv6: false
        subnetId: /subscriptions/0/resourceGroups/rg/providers/Microsoft.Network/virtualNetworks/A/subnets/b
      old: { subnetId: /subscriptions/0/resourceGroups/rg/providers/Microsoft.network/virtualnetworks/a/subnets/b }
    - note: A new name makes a new cluster.
      props: { clusterName: next, enableIpv6: true }
      old: { clusterName: main }
    - note: A forced replacement makes a new cluster.
      props: { enableIpv6: true }
      old: {}
      change: replace
    - { type: azure:servicefabric/managedCluster:ManagedCluster, props: { sku: Basic }, old: {} }
  fail:
    - { props: { enableIpv6: true }, old: {}, paths: [enableIpv6], level: mandatory }
    - type: azure-native_servicefabric_v20260201:servicefabric/v20260201:ManagedCluster
      props: {}
      old:
        enableOutboundOnlyNodeTypes: true
        publicIPPrefixId: /subscriptions/0/resourceGroups/rg/providers/Microsoft.Network/publicIPPrefixes/a
      paths: [enableOutboundOnlyNodeTypes, publicIPPrefixId]
    - note: Whatever its id will be, the subnet is new.
      props: { subnetId: $unknown }
      old: {}
      paths: [subnetId]
    - props: { useCustomVnet: true, sku: { name: Standard } }
      old: { sku: { name: Basic } }
      paths: [useCustomVnet, sku.name]
      level: advisory
    - { type: azure:servicefabric/managedCluster:ManagedCluster, props: { sku: Standard }, old: {}, paths: [sku] }
    - note: A preview shows the classic provider's answer to a new SKU as a replacement.
      type: azure:servicefabric/managedCluster:ManagedCluster
      props: { sku: Standard }
      old: { sku: Basic }
      change: replace
      paths: [sku]
      level: advisory
