package bike.boards

import java.nio.file.{Files, Path}

import bike.Elaboration
import bike.fabric.Fabric
import bike.protocol.Protocol

/** Writes what `hw/boards/xdma.tcl` needs into DIRECTORY/IMAGE, for each image named:
  * `Project DIRECTORY IMAGE...`. MHZ and DECODERS in the environment change the images.
  *
  * `top.v` is for Vivado. `portable.v` is its twin without vendor LUTs, which simulates far faster.
  */
object Project {
  def main(arguments: Array[String]): Unit = {
    for (image <- arguments.tail) {
      def built(fabric: Fabric) = Cards.find(image, fabric, sys.env) match {
        case Right(card) => card
        case Left(reason) =>
          System.err.println(reason)
          sys.exit(2)
      }
      val (card, twin) = (built(Fabric.Xilinx), built(Fabric.Portable))
      val directory = Files.createDirectories(Path.of(arguments.head, image))
      Files.writeString(directory.resolve("card.tcl"), settings(card))
      val flow = Seq("xdma.tcl", "clocks.xdc", s"${card.pinout.name}/pins.xdc")
      val others = settings(card) +: flow.map(file => Files.readString(Path.of("boards", file)))
      for ((name, version) <- Seq("top" -> card, "portable" -> twin))
        Files.writeString(
          directory.resolve(s"$name.v"),
          Elaboration.verilog(name, new XdmaTop(version), others: _*)
        )
    }
  }

  private def ipSettings(card: Card): Seq[(String, String)] = {
    def id(value: Int) = f"$value%04X"
    val link = card.link
    Seq(
      "pl_link_cap_max_link_speed" -> Map(2 -> "5.0_GT/s", 3 -> "8.0_GT/s")(link.generation),
      "pl_link_cap_max_link_width" -> s"X${link.lanes}",
      "axi_data_width" -> s"${link.busBits}_bit",
      "axisten_freq" -> s"${link.busKhz / 1000}",
      "axi_id_width" -> s"${card.shell.memoryBus.idWidth}",
      "axilite_master_size" -> s"${Protocol.BarBytes / 1024}",
      "vendor_id" -> id(Protocol.PciVendor),
      "pf0_device_id" -> id(link.deviceId),
      "pf0_subsystem_vendor_id" -> id(Protocol.PciVendor),
      "pf0_subsystem_id" -> id(Protocol.PciSubsystemDevice)
    ) ++ card.pinout.ipSettings
  }

  /** One Tcl variable a line. */
  private def settings(card: Card): String = {
    def list(words: Seq[String]) = words.mkString("{", " ", "}")
    Seq(
      "part" -> card.part.name,
      "family" -> card.part.family.yosysName,
      "engine_mhz" -> card.engineKhz / 1000.0,
      "core_dies" -> list(card.coreDies.map(_.toString)),
      "lanes" -> card.link.lanes,
      "bus_bits" -> card.link.busBits,
      "pinout" -> card.pinout.name,
      "lane_sites" -> list(card.pinout.laneSites),
      "power_watts" -> card.pinout.watts,
      "flash_megabytes" -> card.pinout.flashMegabytes,
      "flash_address" -> f"0x${card.pinout.flashAddress}%08x",
      "ip_settings" -> list(ipSettings(card).flatMap { case (name, value) => Seq(name, value) })
    ).map { case (name, value) => s"set card($name) $value\n" }.mkString
  }
}
