package org.openapitools.jackson.nullable;

import com.fasterxml.jackson.databind.module.SimpleModule;

/** Stands in for jackson-databind-nullable, which has work to do only where a field may be null. */
public class JsonNullableModule extends SimpleModule {}
