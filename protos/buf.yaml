version: v2
lint:
  use: [STANDARD, COMMENT_ENUM, COMMENT_FIELD, COMMENT_MESSAGE, COMMENT_RPC, COMMENT_SERVICE]
  except:
    # Enum values are what the JSON reads, so they are nested rather than prefixed.
    - ENUM_VALUE_PREFIX
    # Answers have the game's names, such as Verdict, and a Deal is stored as it is sent.
    - RPC_REQUEST_STANDARD_NAME
    - RPC_RESPONSE_STANDARD_NAME
    # Starting a match and advancing it have one answer, so that a backend handles both alike.
    - RPC_REQUEST_RESPONSE_UNIQUE
    # It is how protobuf lets a type change files and still be found in the old one.
    - IMPORT_NO_PUBLIC
breaking:
  # buf's FILE takes no account of `import public`, so tests/project/test_protos.py checks that part.
  use: [PACKAGE]
