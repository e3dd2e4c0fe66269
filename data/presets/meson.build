presets = gnome.compile_resources('ml-presets', 'presets.gresource.xml', c_name: 'ml_presets')
