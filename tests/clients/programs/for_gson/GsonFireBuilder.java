package io.gsonfire;

import com.google.gson.GsonBuilder;

/** Stands in for gson-fire, which has work to do only where a schema has a discriminator. */
public class GsonFireBuilder {
    public GsonBuilder createGsonBuilder() {
        return new GsonBuilder();
    }
}
