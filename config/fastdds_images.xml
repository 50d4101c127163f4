<?xml version="1.0" encoding="UTF-8"?>
<!--
  For the process that PUBLISHES raw images, usually the camera's driver:

    export FASTRTPS_DEFAULT_PROFILES_FILE=/path/to/fastdds_images.xml

  Fast DDS's default segment of shared memory holds half a megabyte, so a frame goes in fragments and
  many are lost. This one holds ten 1080p frames. /dev/shm needs 64 MB free for each such process.
-->
<dds xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <profiles>
    <transport_descriptors>
      <transport_descriptor>
        <transport_id>large_shared_memory</transport_id>
        <type>SHM</type>
        <segment_size>67108864</segment_size>
        <port_queue_capacity>4096</port_queue_capacity>
      </transport_descriptor>
      <transport_descriptor>
        <transport_id>udp</transport_id>
        <type>UDPv4</type>
      </transport_descriptor>
    </transport_descriptors>
    <participant profile_name="images" is_default_profile="true">
      <rtps>
        <userTransports>
          <transport_id>large_shared_memory</transport_id>
          <transport_id>udp</transport_id>
        </userTransports>
        <useBuiltinTransports>false</useBuiltinTransports>
      </rtps>
    </participant>
  </profiles>
</dds>
