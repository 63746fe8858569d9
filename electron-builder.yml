# What depends on secrets or on the machine is in build/dist.mjs.
appId: org.pathlab.Pathlab
copyright: Copyright © 2027 The Pathlab contributors
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  buildResources: build/icons
files:
  - out
  - LICENSE
  # The command line needs Node, which the fuses do not let the app be.
  - '!out/main/cli.cjs'
  # Vite has bundled every dependency.
  - '!node_modules'
npmRebuild: false
publish: null
afterPack: ./build/check-package.mjs
electronLanguages: [en, en-US, en-GB, en_GB, zh-CN, zh_CN, zh-TW, zh_TW]

electronFuses:
  runAsNode: false
  enableCookieEncryption: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false

fileAssociations:
  - ext: pathlab
    name: Pathlab map
    description: Pathlab map
    mimeType: application/x-pathlab+json
    role: Editor
    rank: Owner

win:
  icon: icon.ico
  target: [nsis, portable]
nsis:
  artifactName: ${name}-${version}-${os}-${arch}-setup.${ext}
  oneClick: false
  # electron-builder supports file associations only in an install for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true
  differentialPackage: false
portable:
  artifactName: ${name}-${version}-${os}-${arch}-portable.${ext}

mac:
  icon: icon.icns
  category: public.app-category.education
  target:
    - target: dmg
      arch: [x64, arm64]
dmg:
  writeUpdateInfo: false

linux:
  icon: png
  target: [AppImage, deb, tar.gz]
  category: Education;ComputerScience
  synopsis: Path finding, step by step
  maintainer: The Pathlab contributors
  syncDesktopName: true
  desktop:
    entry:
      GenericName: Path finder
      GenericName[zh_CN]: 寻路工具
      Comment[zh_CN]: 绘制地图，运行搜索，看清每一步的原因。
      Keywords: graph;grid;maze;search;A*;Dijkstra;
deb:
  # Paths, where the default %U lets a file manager pass file:// addresses.
  executableArgs: ['%F']
toolsets:
  # The default AppImage runtime needs FUSE 2, and its desktop entry turns the sandbox off.
  appimage: 1.0.3
