foreach program : get_option('editor') ? ['marchland', 'marchland-cli'] : ['marchland-cli']
  install_man(
    configure_file(
      input: program + '.1.in',
      output: program + '.1',
      configuration: {'VERSION': meson.project_version(), 'DOCDIR': docdir},
    ),
  )
endforeach
