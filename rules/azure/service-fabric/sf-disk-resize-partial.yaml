id: sf-disk-resize-partial
title: A node type's data disks keep their size
description: >-
  A new data disk size applies only to nodes that are added afterwards. The node type ends up with disks of two sizes,
  and the old nodes still fill up first.
remedy: Add a node type with the new size, move the services to it, and remove this one.
sources:
  - https://learn.microsoft.com/azure/service-fabric/how-to-managed-cluster-managed-disk
since: 0.1.0
class: risk
level: advisory
severity: medium
resources: [sf-node-type, sf-classic-cluster]
when: isUpdatedInPlace
checks:
  - name: size
    each: nodeSpecs
    when: item.diskSize > 0
    assert: previous.nodeSpecs.all(was, was.name != item.name || was.diskSize == 0 || was.diskSize == item.diskSize)
    path: item.diskSize
    message: The data disk size changes, but existing nodes will keep their disks.
examples:
  pass:
    - note: Without an earlier state there is no change.
      props: { dataDiskSizeGB: 256 }
    - { props: { dataDiskSizeGB: 128 }, old: { dataDiskSizeGB: 128 } }
    - note: A new name makes new nodes.
      props: { nodeTypeName: large, dataDiskSizeGB: 256 }
      old: { nodeTypeName: small, dataDiskSizeGB: 128 }
  fail:
    - { props: { dataDiskSizeGB: 256 }, old: { dataDiskSizeGB: 128 }, paths: [dataDiskSizeGB] }
    - type: azure:servicefabric/managedCluster:ManagedCluster
      props: { nodeTypes: [{ name: new, dataDiskSizeGb: 64 }, { name: web, dataDiskSizeGb: 256 }] }
      old: { nodeTypes: [{ name: web, dataDiskSizeGb: 128 }] }
      paths: ["nodeTypes[1].dataDiskSizeGb"]
