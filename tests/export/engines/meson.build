foreach name : ['ldtk', 'lua', 'phaser', 'structure']
  test(
    'export-' + name,
    pytest,
    args: pytest_args + files('test_@0@.py'.format(name)),
    env: test_env,
    depends: foothold_cli,
    timeout: 600,
  )
endforeach
