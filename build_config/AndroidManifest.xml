<?xml version="1.0" encoding="utf-8"?>
<!-- `make apk` fills in the two versions. Only attributes that Panda3D can compile are used. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="org.fliperama.games"
    android:versionCode="$version_code"
    android:versionName="$version"
    android:installLocation="auto">
  <uses-sdk android:minSdkVersion="24" android:targetSdkVersion="36" />
  <uses-permission android:name="android.permission.INTERNET" />
  <uses-feature android:glEsVersion="0x00030000" android:required="true" />
  <uses-feature android:name="android.hardware.audio.output" android:required="false" />
  <application
      android:label="Fliperama"
      android:icon="@mipmap/ic_launcher"
      android:appCategory="game"
      android:debuggable="false"
      android:extractNativeLibs="false"
      android:hardwareAccelerated="true">
    <!-- A change that is not listed would restart the activity, and with it the match. -->
    <activity
        android:name="org.panda3d.android.PythonActivity"
        android:label="Fliperama"
        android:theme="@android:style/Theme.NoTitleBar.Fullscreen"
        android:screenOrientation="fullUser"
        android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|layoutDirection|locale|fontScale|uiMode|keyboard|keyboardHidden|navigation"
        android:alwaysRetainTaskState="true"
        android:launchMode="singleInstance"
        android:exported="true">
      <meta-data android:name="android.app.lib_name" android:value="Fliperama" />
      <meta-data android:name="org.panda3d.android.BLOB_RESOURCE" android:resource="@raw/Fliperama.so" />
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>
  </application>
</manifest>
