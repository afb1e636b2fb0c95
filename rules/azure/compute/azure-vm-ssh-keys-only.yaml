id: azure-vm-ssh-keys-only
title: Linux machines accept SSH keys, not passwords
description: >-
  Passwords can be guessed and get reused. A machine counts as Linux when its configuration, its disk or its image's
  publisher or offer says so.
remedy: Add a key under linuxConfiguration.ssh, set disablePasswordAuthentication to true, and remove adminPassword.
sources:
  - "Pulumi azure-native: compute.VirtualMachine, osProfile.linuxConfiguration.disablePasswordAuthentication"
since: 0.1.0
class: risk
level: advisory
severity: high
resources: [azure-vm, azure-scale-set]
variables:
  isLinux: >-
    has(vmProfile.?osProfile.linuxConfiguration)
    || vmProfile.?storageProfile.?osDisk.?osType.orValue('').lowerAscii() == 'linux'
    || vmProfile.?storageProfile.?imageReference.?publisher.orValue('').lowerAscii()
      in ['almalinux', 'canonical', 'debian', 'kinvolk', 'microsoftcblmariner', 'openlogic', 'redhat', 'resf', 'suse']
    || vmProfile.?storageProfile.?imageReference.?offer.orValue('').matches('(?i)linux|ubuntu|rhel')
checks:
  - name: password
    when: has(vmProfile.osProfile) && isLinux
    assert: >-
      vmProfile.osProfile.?linuxConfiguration.?disablePasswordAuthentication
        .orValue(!has(vmProfile.osProfile.adminPassword))
    path: vmProfile.osProfile.linuxConfiguration.disablePasswordAuthentication
    message: The Linux machine must switch password login off.
  - name: unstated
    level: advisory
    when: has(vmProfile.osProfile) && isLinux && !has(vmProfile.osProfile.adminPassword)
    assert: has(vmProfile.osProfile.?linuxConfiguration.disablePasswordAuthentication)
    message: The Linux machine should switch password login off, and not leave that to Azure.
examples:
  pass:
    - props: { osProfile: { linuxConfiguration: { disablePasswordAuthentication: true } } }
    - note: Windows has no such setting.
      props:
        osProfile: &password { adminUsername: admin, adminPassword: { $secret: example } }
        storageProfile: { imageReference: { publisher: MicrosoftWindowsServer } }
    - note: A machine made from an existing disk has no OS profile.
      props: { storageProfile: { osDisk: { createOption: Attach, osType: Linux } } }
  fail:
    - note: Without linuxConfiguration, passwords are accepted.
      props: { osProfile: *password, storageProfile: { imageReference: { publisher: Canonical } } }
      paths: [osProfile.linuxConfiguration.disablePasswordAuthentication]
    - note: This publisher has Windows images too, so the offer tells.
      props:
        osProfile: *password
        storageProfile: { imageReference: { publisher: MicrosoftSQLServer, offer: sql2019-ubuntu2004 } }
      paths: [osProfile.linuxConfiguration.disablePasswordAuthentication]
    - type: azure-native:compute:VirtualMachineScaleSet
      props: { virtualMachineProfile: { osProfile: { linuxConfiguration: { disablePasswordAuthentication: false } } } }
      paths: [virtualMachineProfile.osProfile.linuxConfiguration.disablePasswordAuthentication]
    - note: With no password either, it is never more than advice.
      props: { osProfile: { linuxConfiguration: { ssh: { publicKeys: [{ keyData: ssh-ed25519 AAAA }] } } } }
      paths: [osProfile.linuxConfiguration.disablePasswordAuthentication]
